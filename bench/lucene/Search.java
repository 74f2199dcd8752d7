import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.logging.LogManager;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.IntPoint;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.StoredFields;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexOrDocValuesQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MultiCollectorManager;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.TopScoreDocCollectorManager;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.QueryBuilder;

/**
 * `Search INDEX` reads a request a line and prints the replies, as a command would. `Search INDEX WARM_UP`
 * first answers the requests in that file. Then it times each stream that ends in an empty line, and prints
 * a line with each request's total and nanoseconds.
 */
final class Search {
  private static final int LIMIT = 10;
  private static final int WARM_UP_PASSES = 50;
  private static final long WARM_UP_NANOSECONDS = 25_000_000_000L;

  record Request(String shape, boolean withFacets, int firstYear, int lastYear, String words) {
    static Request parse(String line) {
      String[] fields = line.split("\t");
      return new Request(fields[0], Boolean.parseBoolean(fields[1]), Integer.parseInt(fields[2]),
          Integer.parseInt(fields[3]), fields[4]);
    }
  }

  /** The total is exact only with facets: without them, Lucene skips what cannot reach the top. */
  record Reply(long total, List<Document> hits, Object facets) {}

  private final Schema schema = new Schema();
  private final QueryBuilder builder = new QueryBuilder(schema);
  private final IndexSearcher searcher;
  private final StoredFields records;
  private Facets facets;

  private Search(Path index) throws IOException {
    searcher = new IndexSearcher(DirectoryReader.open(FSDirectory.open(index)));
    searcher.setQueryCache(null);
    records = searcher.storedFields();
    if (searcher.getLeafContexts().size() != 1) {
      throw new IOException(index + " must have exactly one segment");
    }
  }

  public static void main(String[] arguments) throws IOException {
    LogManager.getLogManager().reset();
    var search = new Search(Path.of(arguments[0]));
    var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    if (arguments.length == 1) {
      for (Request request : readStream(input)) {
        System.out.println(search.answer(request));
      }
      return;
    }
    search.warmUp(readStream(Files.newBufferedReader(Path.of(arguments[1]))));
    for (var requests = readStream(input); !requests.isEmpty(); requests = readStream(input)) {
      search.time(requests);
    }
  }

  private static List<Request> readStream(BufferedReader input) {
    return input.lines().takeWhile(line -> !line.isEmpty()).map(Request::parse).toList();
  }

  private void warmUp(List<Request> requests) throws IOException {
    var mixed = new ArrayList<>(requests);
    Collections.shuffle(mixed, new Random(1));
    long began = System.nanoTime();
    for (int done = 0; done < WARM_UP_PASSES * mixed.size() && System.nanoTime() - began < WARM_UP_NANOSECONDS;
         done++) {
      answer(mixed.get(done % mixed.size()));
    }
  }

  private void time(List<Request> requests) throws IOException {
    var line = new StringBuilder();
    for (Request request : requests) {
      long start = System.nanoTime();
      Reply reply = answer(request);
      long taken = System.nanoTime() - start;
      line.append(reply.total()).append(' ').append(taken).append(' ');
    }
    System.out.println(line);
  }

  private Reply answer(Request request) throws IOException {
    Query query = queryOf(request);
    if (!request.withFacets()) {
      return fetch(searcher.search(query, new TopScoreDocCollectorManager(LIMIT, LIMIT)), List.of());
    }
    if (facets == null) {
      facets = new Facets(searcher.getLeafContexts().getFirst().reader());
    }
    var top = new TopScoreDocCollectorManager(LIMIT, Integer.MAX_VALUE);
    Object[] results = searcher.search(query, new MultiCollectorManager(top, facets));
    return fetch((TopDocs) results[0], results[1]);
  }

  private Reply fetch(TopDocs top, Object counts) throws IOException {
    var hits = new ArrayList<Document>();
    for (var hit : top.scoreDocs) {
      hits.add(records.document(hit.doc));
    }
    return new Reply(top.totalHits.value(), hits, counts);
  }

  private Query queryOf(Request request) {
    String words = request.words();
    return switch (request.shape()) {
      case "WORDS" -> allOf(words);
      case "ANY" -> builder.createBooleanQuery(Schema.TEXT, words, Occur.SHOULD);
      case "PHRASE" -> builder.createPhraseQuery(Schema.TEXT, words);
      case "AUTHOR" -> builder.createPhraseQuery(Schema.AUTHOR, words);
      case "PREFIX" -> {
        int space = words.lastIndexOf(' ');
        var start = new Term(Schema.TEXT, schema.normalize(Schema.TEXT, words.substring(space + 1)));
        yield both(allOf(words.substring(0, space)), new PrefixQuery(start), Occur.MUST);
      }
      case "YEARS" -> both(allOf(words), years(request.firstYear(), request.lastYear()), Occur.FILTER);
      default -> throw new IllegalArgumentException("unknown shape of query: " + request.shape());
    };
  }

  private Query allOf(String words) {
    return builder.createBooleanQuery(Schema.TEXT, words, Occur.MUST);
  }

  private static Query years(int first, int last) {
    return new IndexOrDocValuesQuery(IntPoint.newRangeQuery(Schema.YEAR, first, last),
        NumericDocValuesField.newSlowRangeQuery(Schema.YEAR, first, last));
  }

  private static Query both(Query words, Query other, Occur role) {
    return new BooleanQuery.Builder().add(words, Occur.MUST).add(other, role).build();
  }
}

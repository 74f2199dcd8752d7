import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.PriorityQueue;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.SortedDocValues;
import org.apache.lucene.index.SortedSetDocValues;
import org.apache.lucene.search.CollectorManager;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.SimpleCollector;

/** Counts the years, venues and authors of all matches in an index of one segment, query after query. */
final class Facets extends SimpleCollector implements CollectorManager<Facets, List<Facets.Count>> {
  record Count(String value, int count) {}

  private interface Labels {
    String of(int ordinal) throws IOException;
  }

  /** Remembers which counts it touched, so that a rare query never pays for a million authors. */
  private static final class Tally {
    private static final int LIMIT = 10;
    private final int[] counts;
    private final int[] touched;
    private int size;

    Tally(long values) {
      counts = new int[(int) values];
      touched = new int[(int) values];
    }

    void add(int ordinal) {
      if (counts[ordinal]++ == 0) {
        touched[size++] = ordinal;
      }
    }

    /** Appends the commonest values, largest first, and starts afresh. */
    void drain(Labels labels, List<Count> out) throws IOException {
      var best = new PriorityQueue<Long>(LIMIT + 1);
      int least = 0;
      while (size > 0) {
        int ordinal = touched[--size];
        if (counts[ordinal] > least) {
          best.add((long) counts[ordinal] << Integer.SIZE | ordinal);
          if (best.size() > LIMIT) {
            best.poll();
          }
          least = best.size() == LIMIT ? (int) (best.peek() >> Integer.SIZE) : 0;
        }
        counts[ordinal] = 0;
      }
      int place = out.size();
      while (!best.isEmpty()) {
        long entry = best.poll();
        out.add(place, new Count(labels.of((int) entry), (int) (entry >> Integer.SIZE)));
      }
    }
  }

  private final Tally yearTally = new Tally(Schema.LAST_YEAR + 1);
  private final Tally venueTally;
  private final Tally authorTally;
  private NumericDocValues years;
  private SortedDocValues venues;
  private SortedSetDocValues authors;

  Facets(LeafReader segment) throws IOException {
    doSetNextReader(segment.getContext());
    venueTally = new Tally(venues.getValueCount());
    authorTally = new Tally(authors.getValueCount());
  }

  @Override
  protected void doSetNextReader(LeafReaderContext context) throws IOException {
    years = DocValues.getNumeric(context.reader(), Schema.YEAR);
    venues = DocValues.getSorted(context.reader(), Schema.VENUE);
    authors = DocValues.getSortedSet(context.reader(), Schema.AUTHOR);
  }

  @Override
  public void collect(int doc) throws IOException {
    if (years.advanceExact(doc)) {
      yearTally.add((int) years.longValue());
    }
    if (venues.advanceExact(doc)) {
      venueTally.add(venues.ordValue());
    }
    if (authors.advanceExact(doc)) {
      for (int left = authors.docValueCount(); left > 0; left--) {
        authorTally.add((int) authors.nextOrd());
      }
    }
  }

  @Override
  public ScoreMode scoreMode() {
    return ScoreMode.COMPLETE_NO_SCORES;
  }

  @Override
  public Facets newCollector() {
    return this;
  }

  @Override
  public List<Count> reduce(Collection<Facets> collectors) throws IOException {
    var counts = new ArrayList<Count>();
    yearTally.drain(Integer::toString, counts);
    venueTally.drain(ordinal -> venues.lookupOrd(ordinal).utf8ToString(), counts);
    authorTally.drain(ordinal -> authors.lookupOrd(ordinal).utf8ToString(), counts);
    return counts;
  }
}

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.logging.LogManager;
import javax.xml.stream.XMLStreamException;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.IntPoint;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.document.SortedDocValuesField;
import org.apache.lucene.document.SortedSetDocValuesField;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.BytesRef;

/** `Build add INDEX DUMP ENTITIES` indexes a dump on all cores; `Build merge INDEX` leaves one segment. */
final class Build {
  private static final int RAM_BUFFER_MB = 1024;
  private static final int BATCH_SIZE = 1000;

  public static void main(String[] arguments) throws IOException, XMLStreamException {
    LogManager.getLogManager().reset();
    // A failed indexing thread must not pass for a quick build.
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
      error.printStackTrace();
      System.exit(1);
    });
    var config = new IndexWriterConfig(new Schema()).setRAMBufferSizeMB(RAM_BUFFER_MB);
    config.setUseCompoundFile(false).getMergePolicy().setNoCFSRatio(0);
    try (var writer = new IndexWriter(FSDirectory.open(Path.of(arguments[1])), config)) {
      if (arguments[0].equals("merge")) {
        writer.forceMerge(1);
      } else {
        addDump(writer, Path.of(arguments[2]), Path.of(arguments[3]));
      }
    }
  }

  private static void addDump(IndexWriter writer, Path dump, Path entities)
      throws IOException, XMLStreamException {
    // The parsing thread indexes too whenever the others fall behind, so every core is busy.
    int cores = Runtime.getRuntime().availableProcessors();
    int others = Math.max(1, cores - 1);
    try (var pool = new ThreadPoolExecutor(others, others, 0, TimeUnit.SECONDS,
             new ArrayBlockingQueue<>(4 * cores), new ThreadPoolExecutor.CallerRunsPolicy())) {
      var batch = new ArrayList<Dump.Publication>();
      Dump.read(dump, entities, publication -> {
        batch.add(publication);
        if (batch.size() == BATCH_SIZE) {
          var full = List.copyOf(batch);
          batch.clear();
          pool.execute(() -> add(writer, full));
        }
      });
      add(writer, batch);
    }
    // Closing the writer would flush every thread's buffer on one core.
    try (var pool = Executors.newFixedThreadPool(cores)) {
      for (int core = 0; core < cores; core++) {
        pool.execute(() -> flushBuffer(writer));
      }
    }
  }

  private static void flushBuffer(IndexWriter writer) {
    try {
      writer.flushNextBuffer();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private static void add(IndexWriter writer, List<Dump.Publication> batch) {
    try {
      for (var publication : batch) {
        writer.addDocument(documentOf(publication));
      }
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private static Document documentOf(Dump.Publication publication) {
    var document = new Document();
    document.add(new StoredField("key", publication.key()));
    document.add(new StoredField("type", publication.type()));
    boolean hasVenue = false;
    boolean hasYear = false;
    for (var element : publication.elements()) {
      String text = element.text();
      document.add(new StoredField(Schema.STORED + element.name(), text));
      switch (element.name()) {
        case "title" -> {}
        case "author", "editor" -> {
          document.add(new TextField(Schema.AUTHOR, text, Field.Store.NO));
          document.add(new SortedSetDocValuesField(Schema.AUTHOR, new BytesRef(text)));
        }
        case "journal", "booktitle" -> {
          if (!hasVenue) {
            document.add(new SortedDocValuesField(Schema.VENUE, new BytesRef(text)));
          }
          hasVenue = true;
        }
        case "year" -> {
          if (!hasYear && text.length() == 4 && text.chars().allMatch(Character::isDigit)) {
            document.add(new IntPoint(Schema.YEAR, Integer.parseInt(text)));
            document.add(new NumericDocValuesField(Schema.YEAR, Integer.parseInt(text)));
            hasYear = true;
          }
        }
        default -> {
          continue;
        }
      }
      document.add(new TextField(Schema.TEXT, text, Field.Store.NO));
    }
    return document;
  }
}

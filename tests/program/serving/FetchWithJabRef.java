import java.nio.charset.StandardCharsets;
import java.util.Set;
import net.sf.jabref.logic.bibtex.FieldContentParserPreferences;
import net.sf.jabref.logic.importer.ImportFormatPreferences;
import net.sf.jabref.logic.importer.fetcher.DBLPFetcher;

/** Prints the key, year and title of what JabRef's own dblp fetcher finds for a query. */
public class FetchWithJabRef {
  public static void main(String[] arguments) throws Exception {
    var preferences = new ImportFormatPreferences(
        Set.of(), StandardCharsets.UTF_8, ',', null, new FieldContentParserPreferences(), false);
    for (var entry : new DBLPFetcher(preferences).performSearch(arguments[0])) {
      System.out.println(String.join("\t", entry.getCiteKeyOptional().orElse(""),
          entry.getField("year").orElse(""), entry.getField("title").orElse("")));
    }
  }
}

import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.LowerCaseFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.en.PorterStemFilter;
import org.apache.lucene.analysis.miscellaneous.ASCIIFoldingFilter;
import org.apache.lucene.analysis.util.CharTokenizer;

/** The fields of the index, and how their text becomes terms. Names are not stemmed in AUTHOR. */
final class Schema extends Analyzer {
  static final String TEXT = "text";
  static final String AUTHOR = "author";
  static final String VENUE = "venue";
  static final String YEAR = "year";
  static final String STORED = "stored_"; // Before the name of an element that is kept as it was read.
  static final int LAST_YEAR = 9999;

  Schema() {
    super(PER_FIELD_REUSE_STRATEGY);
  }

  @Override
  protected TokenStreamComponents createComponents(String field) {
    Tokenizer words = CharTokenizer.fromTokenCharPredicate(Character::isLetterOrDigit);
    TokenStream folded = normalize(field, words);
    return new TokenStreamComponents(words, field.equals(TEXT) ? new PorterStemFilter(folded) : folded);
  }

  @Override
  protected TokenStream normalize(String field, TokenStream words) {
    return new ASCIIFoldingFilter(new LowerCaseFilter(words));
  }

  /** Keeps a phrase from running out of one value into the next. */
  @Override
  public int getPositionIncrementGap(String field) {
    return 1;
  }
}

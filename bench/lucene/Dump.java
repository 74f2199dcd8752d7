import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads the publications of a dblp.xml or dblp.xml.gz. */
final class Dump {
  record Element(String name, String text) {}

  record Publication(String key, String type, List<Element> elements) {}

  private static final int BUFFER_BYTES = 1 << 16;
  // The dump uses millions of entities, far more than the JDK allows by default.
  private static final List<String> LIMITS = List.of(
      "entityExpansionLimit", "entityReplacementLimit", "maxGeneralEntitySizeLimit", "totalEntitySizeLimit");

  /** The file `entities` stands in for the DTD that the dump names. */
  static void read(Path dump, Path entities, Consumer<Publication> sink)
      throws IOException, XMLStreamException {
    byte[] dtd = Files.readAllBytes(entities);
    XMLInputFactory factory = XMLInputFactory.newFactory();
    LIMITS.forEach(limit -> factory.setProperty("jdk.xml." + limit, "0"));
    factory.setXMLResolver((publicId, systemId, base, namespace) -> new ByteArrayInputStream(dtd));
    try (InputStream bytes = open(dump)) {
      XMLStreamReader xml = factory.createXMLStreamReader(bytes);
      nextChild(xml);
      while (nextChild(xml)) {
        var publication =
            new Publication(xml.getAttributeValue(null, "key"), xml.getLocalName(), new ArrayList<>());
        while (nextChild(xml)) {
          publication.elements().add(new Element(xml.getLocalName(), textOf(xml)));
        }
        if (!publication.type().equals("www")) {
          sink.accept(publication);
        }
      }
    }
  }

  private static InputStream open(Path dump) throws IOException {
    InputStream bytes = Files.newInputStream(dump);
    boolean isCompressed = dump.toString().endsWith(".gz");
    return new BufferedInputStream(
        isCompressed ? new GZIPInputStream(bytes, BUFFER_BYTES) : bytes, BUFFER_BYTES);
  }

  /** False at the end of the element that is open. */
  private static boolean nextChild(XMLStreamReader xml) throws XMLStreamException {
    do {
      xml.next();
    } while (!xml.isStartElement() && !xml.isEndElement());
    return xml.isStartElement();
  }

  /** Drops markup within the element, such as a title's italics. */
  private static String textOf(XMLStreamReader xml) throws XMLStreamException {
    var text = new StringBuilder();
    for (int depth = 1; depth > 0;) {
      switch (xml.next()) {
        case XMLStreamConstants.START_ELEMENT -> depth++;
        case XMLStreamConstants.END_ELEMENT -> depth--;
        case XMLStreamConstants.CHARACTERS ->
          text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
        default -> {}
      }
    }
    return text.toString();
  }
}

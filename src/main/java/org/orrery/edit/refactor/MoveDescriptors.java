package org.orrery.edit.refactor;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Consumer;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.document.Document;
import org.orrery.document.Transaction;
import org.orrery.edit.Place;
import org.orrery.edit.TreeEdits;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.MemberElements;
import org.orrery.model.Phrases;
import org.orrery.xml.Element;
import org.orrery.xml.XmlNode;

/**
 * Moves descriptors to another library, with their comments. Their paths still find the same files.
 */
public record MoveDescriptors(List<Entity> descriptors, EntityFile library, AssetLocator locator)
    implements Refactoring {
  @Override
  public String name() {
    return "Move "
        + Phrases.subject(descriptors)
        + " to "
        + library.model().relative(library.document().path());
  }

  @Override
  public boolean reachesOtherFiles() {
    return false;
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    library.document().refuseIfBroken();
    XmlEditor target = new XmlEditor(transaction, library.document());
    for (Entity descriptor : TreeEdits.outermost(descriptors)) {
      if (descriptor.file() == library) {
        continue;
      }
      Document source = descriptor.document();
      XmlEditor xml = new XmlEditor(transaction, source);
      NamedFiles files = new NamedFiles(descriptor, locator);
      Element container = Place.lastIn(library.root()).container(target.layout());
      target.layout().moveFrom(xml.layout(), descriptor.element(), container, null);
      transaction.flush();
      XmlNode moved = requireNonNull(container.last());
      while (!(moved instanceof Element)) {
        moved = requireNonNull(moved.previous());
      }
      files.restore(requireNonNull(Entity.of((Element) moved)), target, locator);
      if (source.top().firstElement() == null) {
        xml.layout().insert(source.top(), Element.selfClosing(MemberElements.ENTITIES), null);
      }
    }
    transaction.flush();
  }
}

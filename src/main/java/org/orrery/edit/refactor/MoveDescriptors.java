package org.orrery.edit.refactor;

import java.util.List;
import java.util.function.Consumer;
import org.orrery.asset.AssetLocator;
import org.orrery.document.Document;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberValues;
import org.orrery.edit.Phrases;
import org.orrery.edit.Place;
import org.orrery.edit.TreeEdits;
import org.orrery.edit.XmlEditor;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Groups;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.xml.Element;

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
      EntityFile group = Groups.of(descriptor);
      for (AssetUse use : AssetUse.in(descriptor)) {
        boolean namesGroup =
            group != null
                && use.element().is(MemberPath.GROUP.name())
                && !source.folder().equals(library.document().folder());
        use.write(
            xml,
            group != null && namesGroup
                ? Groups.pathTo(group, library.document())
                : MemberValues.path(
                    use.text(), source.folder(), library.document().folder(), locator));
      }
      Element container = Place.lastIn(library.root()).container(target.layout());
      target.layout().moveFrom(xml.layout(), descriptor.element(), container, null);
      if (source.top().firstElement() == null) {
        xml.layout().insert(source.top(), Element.selfClosing(MemberElements.ENTITIES), null);
      }
    }
    transaction.flush();
  }
}

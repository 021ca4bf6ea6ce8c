package org.orrery.merge;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.orrery.edit.MemberWriter;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.xml.Element;

/** Makes the edits that a merge needs in its own copies of the versions, and keeps its notes. */
final class MergeEdits {
  private final List<FileVersion> versions;
  private final Set<String> notes = new LinkedHashSet<>();
  private int count;

  MergeEdits(List<FileVersion> versions) {
    this.versions = versions;
  }

  Stream<EntityFile> files() {
    return versions.stream().map(FileVersion::file);
  }

  /** The number of edits so far. */
  int count() {
    return count;
  }

  Set<String> notes() {
    return notes;
  }

  void note(String sentence) {
    notes.add(sentence);
  }

  /** Writes an attribute or, if the attribute's name is empty, the element's text. */
  void write(MergeDraft draft, Element element, String attribute, String value) {
    edit(
        draft,
        requireNonNull(Entity.enclosing(element)),
        writer -> {
          if (attribute.isEmpty()) {
            writer.xml().setText(element, value);
          } else {
            writer.xml().setOrRemoveAttribute(element, attribute, value);
          }
        });
  }

  void rename(MergeDraft draft, Entity entity, String name) {
    if (entity.isInstance()) {
      edit(
          draft,
          entity,
          writer ->
              writer.write(
                  entity.element(),
                  MemberPath.NAME,
                  Members.def(entity, MemberPath.NAME),
                  List.of(name)));
    } else {
      write(draft, entity.element(), "name", name);
    }
  }

  private void edit(MergeDraft draft, Entity entity, Consumer<MemberWriter> change) {
    Stream.concat(versions.stream(), Stream.of(draft.version))
        .filter(version -> version.file() == entity.file())
        .forEach(
            version ->
                version
                    .history()
                    .run(
                        "Merge",
                        transaction ->
                            change.accept(new MemberWriter(transaction, entity.document()))));
    count++;
  }
}

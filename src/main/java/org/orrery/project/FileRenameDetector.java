package org.orrery.project;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.storage.DocumentStore;

/** Distinguishes a file that another program renamed from a file that it deleted. */
final class FileRenameDetector {
  private FileRenameDetector() {}

  /**
   * Matches each deleted file to a new file with identical content or, failing that, the only new
   * file of the same name.
   */
  static Map<Document, Document> of(
      DocumentStore store, List<Document> deleted, Map<Document, byte @Nullable []> added) {
    BiPredicate<Document, Document> named = (old, now) -> old.fileName().equals(now.fileName());
    BiPredicate<Document, Document> same =
        (old, now) ->
            added.get(now) != null && Arrays.equals(store.knownBytes(old.path()), added.get(now));
    List<Document> unmatchedDeleted = new ArrayList<>(deleted);
    List<Document> unmatchedAdded = new ArrayList<>(added.keySet());
    BiPredicate<Document, Document> onlyOfItsName =
        (old, now) ->
            Stream.concat(unmatchedDeleted.stream(), unmatchedAdded.stream())
                    .filter(each -> named.test(old, each))
                    .count()
                == 2;
    Map<Document, Document> renames = new HashMap<>();
    for (BiPredicate<Document, Document> rule :
        List.of(named.and(same), same, named.and(onlyOfItsName))) {
      for (Document old : List.copyOf(unmatchedDeleted)) {
        Document renamed =
            unmatchedAdded.stream().filter(now -> rule.test(old, now)).findFirst().orElse(null);
        if (renamed != null) {
          renames.put(old, renamed);
          unmatchedDeleted.remove(old);
          unmatchedAdded.remove(renamed);
        }
      }
    }
    return renames;
  }
}

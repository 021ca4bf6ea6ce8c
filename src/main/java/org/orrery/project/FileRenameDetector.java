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

/**
 * Distinguishes a file that another program renamed from a file that it deleted.
 */
final class FileRenameDetector {
  private FileRenameDetector() {}

  /**
 * Matches each deleted file to a new file with identical content or, failing that, the only new file of the same name.
 */
  static Map<Document, Document> of(
      DocumentStore store, List<Document> gone, Map<Document, byte @Nullable []> added) {
    BiPredicate<Document, Document> named = (old, now) -> old.fileName().equals(now.fileName());
    BiPredicate<Document, Document> same =
        (old, now) ->
            added.get(now) != null && Arrays.equals(store.seen(old.path()), added.get(now));
    List<Document> left = new ArrayList<>(gone);
    List<Document> free = new ArrayList<>(added.keySet());
    BiPredicate<Document, Document> alone =
        (old, now) ->
            Stream.concat(left.stream(), free.stream())
                    .filter(each -> named.test(old, each))
                    .count()
                == 2;
    Map<Document, Document> heirs = new HashMap<>();
    for (BiPredicate<Document, Document> rule : List.of(named.and(same), same, named.and(alone))) {
      for (Document old : List.copyOf(left)) {
        Document heir = free.stream().filter(now -> rule.test(old, now)).findFirst().orElse(null);
        if (heir != null) {
          heirs.put(old, heir);
          left.remove(old);
          free.remove(heir);
        }
      }
    }
    return heirs;
  }
}

package org.orrery.merge;

import org.orrery.document.History;
import org.orrery.model.EntityFile;
import org.orrery.xml.Element;

/** One version of a file, in a model of its own. */
public record FileVersion(EntityFile file, History history) {
  Element top() {
    return file.document().top();
  }
}

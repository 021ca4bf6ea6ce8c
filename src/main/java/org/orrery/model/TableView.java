package org.orrery.model;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Transaction;
import org.orrery.schema.ViewBean;
import org.orrery.xml.Element;

/**
 * A table's filter and columns, which a rename must follow: a named view, or what a tab shows.
 *
 * @param file the file that it shows, or null if that is gone
 * @param place where the user finds it, for messages
 */
public record TableView(ViewBean bean, @Nullable EntityFile file, String place, Writer writer) {

  /** Sets an attribute of an element, as part of a transaction. */
  public interface Writer {
    void set(Transaction transaction, Element element, String attribute, String value);
  }

  /** The views of the open tabs. There are none until the editor says where to find them. */
  public static final class OfTabs {
    private Supplier<List<TableView>> source = List::of;

    public void setSource(Supplier<List<TableView>> views) {
      source = views;
    }

    public List<TableView> all() {
      return source.get();
    }
  }
}

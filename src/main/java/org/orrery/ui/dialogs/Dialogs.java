package org.orrery.ui.dialogs;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** The questions that stop the work until they are answered. Tests replace it. */
public interface Dialogs {
  /** What to do about unsaved changes. */
  enum SaveChoice {
    SAVE,
    DISCARD,
    CANCEL
  }

  /**
   * A line of a form, with the values that it suggests, or else a button to browse for a folder.
   */
  record Field(String label, String initial, List<String> suggestions, boolean isFolder) {
    public Field(String label, String initial, List<String> suggestions) {
      this(label, initial, suggestions, false);
    }

    public Field(String label, String initial) {
      this(label, initial, List.of());
    }

    public static Field folder(String label, Path initial) {
      return new Field(label, initial.toString(), List.of(), true);
    }
  }

  SaveChoice askToSave(List<String> files);

  /** Asks whether to go on with something that has a cost; the verb names the button. */
  boolean confirm(String question, List<String> details, String verb);

  /** Offers some ways to go on. Returns the index of the chosen verb, or -1 for none. */
  int choose(String question, List<String> details, List<String> verbs);

  /** Shows any controls. If submitting is refused, they stay with the reason. */
  void showCustom(String title, Node content, String verb, Runnable submit);

  List<Path> chooseFiles(String title);

  void showMessage(String heading, List<String> details);

  /** Shows a form. If submitting is refused, it stays open with the reason and what was typed. */
  void showForm(
      String title,
      String explanation,
      List<Field> fields,
      String verb,
      Consumer<List<String>> submit);

  @Nullable Path chooseFolder(String title, @Nullable Path start);

  @Nullable Path chooseFile(String title, @Nullable Path start);

  /** Asks where to write a file, offering a name, and before replacing one that exists. */
  @Nullable Path chooseFileToSave(String title, @Nullable Path start, String name);
}

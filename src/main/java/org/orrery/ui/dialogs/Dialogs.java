package org.orrery.ui.dialogs;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Vocabulary;

/** Modal dialogs. Tests replace this interface. */
public interface Dialogs {
  /** The answers to the question about unsaved changes. */
  enum SaveChoice {
    SAVE,
    DISCARD,
    CANCEL
  }

  /** One input of a form. */
  record Field(
      String label,
      String initial,
      List<String> suggestions,
      Kind kind,
      @Nullable Function<List<String>, Vocabulary> names) {
    public Field(String label, String initial, List<String> suggestions, Kind kind) {
      this(label, initial, suggestions, kind, null);
    }

    /**
     * A field for an expression. The function gives its names from the texts of all the form's
     * fields.
     */
    public static Field expression(
        String label, String initial, Function<List<String>, Vocabulary> names) {
      return new Field(label, initial, List.of(), Kind.TEXT, names);
    }

    /** What a field takes. */
    public enum Kind {
      /** Any text, for which there may be suggestions. */
      TEXT,
      /** A path, with a button to browse for it. */
      FOLDER,
      /** One of the suggestions. */
      CHOICE,
      /** A tick box, whose text is "true" or "false". */
      FLAG
    }

    public Field(String label, String initial, List<String> suggestions) {
      this(label, initial, suggestions, Kind.TEXT);
    }

    public Field(String label, String initial) {
      this(label, initial, List.of());
    }

    public static Field folder(String label, Path initial) {
      return new Field(label, initial.toString(), List.of(), Kind.FOLDER);
    }

    public static Field choice(String label, List<String> choices) {
      return new Field(label, choices.get(0), choices, Kind.CHOICE);
    }

    public static Field flag(String label) {
      return new Field(label, "false", List.of(), Kind.FLAG);
    }

    public boolean isFolder() {
      return kind == Kind.FOLDER;
    }
  }

  SaveChoice askToSave(List<String> files);

  /** Asks the user to confirm an action. The verb is the text of the confirming button. */
  boolean confirm(String question, List<String> details, String verb);

  /**
   * Shows a button for each verb. Returns the index of the chosen verb, or -1 if the user cancels.
   */
  int choose(String question, List<String> details, List<String> verbs);

  /**
   * Shows a dialog with the given content. If submitting throws a refusal, the dialog stays open
   * and shows the reason.
   */
  void showCustom(String title, Node content, String verb, Runnable submit);

  List<Path> chooseFiles(String title);

  void showMessage(String heading, List<String> details);

  /** Shows a form. If submitting throws a refusal, the form keeps its text and shows the reason. */
  void showForm(
      String title,
      String explanation,
      List<Field> fields,
      String verb,
      Consumer<List<String>> submit);

  @Nullable Path chooseFolder(String title, @Nullable Path start);

  @Nullable Path chooseFile(String title, @Nullable Path start);

  /**
   * Asks where to write a file, suggesting a name, and confirms before replacing an existing file.
   */
  @Nullable Path chooseFileToSave(String title, @Nullable Path start, String name);
}

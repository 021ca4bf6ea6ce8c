package org.orrery.ui.sheet;

import org.orrery.model.MemberPath;

/** A line of the sheet that holds editors. */
interface EditableView {
  /** Drops uncommitted text, so that it cannot be stored in the next entity or item shown. */
  void dropDrafts();

  /** Gives the focus to the editor of a member, or else to the line's first editor. */
  void focusEditor(MemberPath path);
}

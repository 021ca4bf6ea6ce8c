package org.orrery.ui.sheet;

import org.orrery.session.Selection;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.VirtualList;

/**
 * What the views of one sheet share.
 *
 * @param onEdited brings the sheet up to date at once, after an edit made in it
 */
record SheetContext(
    EditorContext editor, Selection selection, Folds folds, VirtualList list, Runnable onEdited) {}

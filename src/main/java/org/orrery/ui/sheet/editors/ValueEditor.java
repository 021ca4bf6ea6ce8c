package org.orrery.ui.sheet.editors;

import org.controlsfx.property.editor.PropertyEditor;

/** Edits one value as text. {@link #setValue} only shows a value, and never causes an edit. */
public interface ValueEditor extends PropertyEditor<String> {}

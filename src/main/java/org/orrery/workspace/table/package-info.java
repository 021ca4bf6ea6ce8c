/**
 * A file's entities as rows and their members as columns: reading and editing cells, the
 * clipboard's text, and CSV.
 */
@NullMarked
package org.orrery.workspace.table;

import org.jspecify.annotations.NullMarked;

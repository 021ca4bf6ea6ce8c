/**
 * Open files and the only way to change them: primitive edits, grouped in transactions, with one
 * history and one batch of change events each.
 */
@NullMarked
package org.orrery.document;

import org.jspecify.annotations.NullMarked;

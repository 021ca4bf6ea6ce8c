/**
 * The tree of the active file's entities: a flat, virtual list whose selection lives in the
 * workspace.
 */
@NullMarked
package org.orrery.ui.hierarchy;

import org.jspecify.annotations.NullMarked;

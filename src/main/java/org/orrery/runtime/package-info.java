/**
 * Activates entities as scene nodes, the way a game would, and keeps the nodes in step with edits.
 * Internal: it has no public API yet.
 */
@NullMarked
package org.orrery.runtime;

import org.jspecify.annotations.NullMarked;

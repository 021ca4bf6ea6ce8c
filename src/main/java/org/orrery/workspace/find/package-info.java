/** Finds values, and what uses an entity, across a project. */
@NullMarked
package org.orrery.workspace.find;

import org.jspecify.annotations.NullMarked;

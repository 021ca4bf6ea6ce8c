/** Edits a project's classes, components and actions, and infers them from its data. */
@NullMarked
package org.orrery.edit.schema;

import org.jspecify.annotations.NullMarked;

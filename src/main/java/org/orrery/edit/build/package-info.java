/** Turns a project into the flat files that a plain loader reads. It touches no disk. */
@NullMarked
package org.orrery.edit.build;

import org.jspecify.annotations.NullMarked;

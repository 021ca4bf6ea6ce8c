/** What the window shows of a playing game: its tree, its values and its actions. */
@NullMarked
package org.orrery.ui.play;

import org.jspecify.annotations.NullMarked;

/**
 * The live 3D view: it asks for a frame when something changed, and shows the picture that comes
 * back.
 */
@NullMarked
package org.orrery.ui.viewport;

import org.jspecify.annotations.NullMarked;

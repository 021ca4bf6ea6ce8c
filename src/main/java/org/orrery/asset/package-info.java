/** Finds a project's art, and holds it as meshes, images and skies decoded in the background. */
@NullMarked
package org.orrery.asset;

import org.jspecify.annotations.NullMarked;

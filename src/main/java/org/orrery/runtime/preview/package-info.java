/** Shows entities as scene nodes, both as they stand in a file and as a game plays them. */
@NullMarked
package org.orrery.runtime.preview;

import org.jspecify.annotations.NullMarked;

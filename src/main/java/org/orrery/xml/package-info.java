/**
 * The lossless XML tree: what is read can be written back byte for byte, whatever its encoding,
 * layout and quirks.
 */
@NullMarked
package org.orrery.xml;

import org.jspecify.annotations.NullMarked;

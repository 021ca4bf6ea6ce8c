/**
 * The lossless XML tree: what is read can be written back byte for byte, whatever its encoding,
 * layout and quirks.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.xml;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;

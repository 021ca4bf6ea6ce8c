/** How each type of value is spelled in a file and typed in a field. */
@NullMarked
package org.orrery.schema.value;

import org.jspecify.annotations.NullMarked;

/** Classes, components, value types and settings, bound by JAXB from the lossless tree. */
@NullMarked
package org.orrery.schema;

import org.jspecify.annotations.NullMarked;

/** Classes, components, value types and settings, bound by JAXB from the lossless tree. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.schema;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;

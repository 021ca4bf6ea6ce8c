/** The rules about a file's XML itself. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.check.xml;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;

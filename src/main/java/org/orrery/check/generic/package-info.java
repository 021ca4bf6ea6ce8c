/** The rules about values, which apply to every kind of file that has types. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.check.generic;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;

/** The rules about libraries, templates, saves, groups and schemas. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.check.orrery;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;

/** The edits and spelling suggestions that fixes are made from. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.check.fix;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;

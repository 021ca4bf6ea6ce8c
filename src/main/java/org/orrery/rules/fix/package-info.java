/** What the fixes of several rules share: near names, respelled values and small edits. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.rules.fix;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;

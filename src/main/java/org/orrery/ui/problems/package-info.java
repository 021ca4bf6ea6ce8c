/** The panel that lists the problems found by the rules. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.problems;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;

/** The panel that lists what the rules found. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.problems;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;

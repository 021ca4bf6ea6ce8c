/** The panel that searches a project's values. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.search;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;

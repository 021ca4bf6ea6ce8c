/** Shows how versions of a file differ, and the clashes of a merge. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.compare;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;

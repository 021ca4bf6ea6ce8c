/** The panel that shows how two versions of a file differ. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.compare;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;

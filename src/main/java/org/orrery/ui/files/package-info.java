/** Creating, saving, recovering and reloading files from the window. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.files;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;

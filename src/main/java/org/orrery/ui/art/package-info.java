/** The asset gallery, the details of an open asset, and the import of art files. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.art;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;

/** The panel of descriptors that entities are added from. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.library;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;

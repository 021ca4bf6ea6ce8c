/** Controls and helpers that any panel may use. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.controls;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;

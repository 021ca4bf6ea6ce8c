/** Controls and helpers that any panel may use. None of them knows the open project's window. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.controls;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;

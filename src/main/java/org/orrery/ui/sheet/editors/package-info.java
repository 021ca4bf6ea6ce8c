/** One editor for each type of value. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.sheet.editors;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;

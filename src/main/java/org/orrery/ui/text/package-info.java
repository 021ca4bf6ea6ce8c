/** The XML text editor, which also serves files that do not parse or hold no entities. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.text;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;

/** The panel that lists the project's files by kind. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.project;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
